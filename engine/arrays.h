// The start positions.
#pragma once

#include <string_view>

namespace quatro {

inline constexpr std::string_view kQuatrochessStart =
    "rK,rF,rC,rR,rPe,4,bPw,bR,bQ,bW,bK/"
    "rW,rL,rG,rN,rPe,4,bPw,bN,bG,bL,bF/"
    "rQ,rG,rL,rA,rPe,4,bPw,bB,bL,bG,bC/"
    "rR,rN,rB,rB,rPe,4,bPw,bB,bA,bN,bR/"
    "rPs,rPs,rPs,rPs,rM,4,bM,bPs,bPs,bPs,bPs/"
    "14/"
    "6,x,x,6/"
    "6,x,x,6/"
    "14/"
    "wPn,wPn,wPn,wPn,wM,4,gM,gPn,gPn,gPn,gPn/"
    "wR,wN,wA,wB,wPe,4,gPw,gB,gB,gN,gR/"
    "wC,wG,wL,wB,wPe,4,gPw,gA,gL,gG,gQ/"
    "wF,wL,wG,wN,wPe,4,gPw,gN,gG,gL,gW/"
    "wK,wW,wQ,wR,wPe,4,gPw,gR,gC,gF,gK w - 0 1";

inline constexpr std::string_view k4pcStart =
    "R-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-"
    "x,x,x,yR,yN,yB,yK,yQ,yB,yN,yR,x,x,x/"
    "x,x,x,yP,yP,yP,yP,yP,yP,yP,yP,x,x,x/"
    "x,x,x,8,x,x,x/"
    "bR,bP,10,gP,gR/"
    "bN,bP,10,gP,gN/"
    "bB,bP,10,gP,gB/"
    "bQ,bP,10,gP,gK/"
    "bK,bP,10,gP,gQ/"
    "bB,bP,10,gP,gB/"
    "bN,bP,10,gP,gN/"
    "bR,bP,10,gP,gR/"
    "x,x,x,8,x,x,x/"
    "x,x,x,rP,rP,rP,rP,rP,rP,rP,rP,x,x,x/"
    "x,x,x,rR,rN,rB,rQ,rK,rB,rN,rR,x,x,x";

}  // namespace quatro
